# This group, its games and its drafts are invented, to show what a site looks like.
title: The Lazax Remnant
description: An invented group of nine friends, fighting over Mecatol Rex since 2024.

time_zone: Europe/Berlin

players:
  Ada: {colour: yellow}
  Bruno: {colour: blue}
  Jörg: {aliases: [Joerg]}

events:
  Crown of 2026:
    description: Three qualifiers and a final.
    points: [6, 4, 3, 2, 1]
