{% extends "preview.xml" %}

{% block eyebrow %}STANDINGS AFTER {{ game_count | count(of="game") | upper }}{% endblock %}

{% block content %}
  <text x="1128" y="184" font-size="20" class="muted end">{{ <ranking_name /> | upper }}</text>
  {% for row in standings %}
    {% set y = 196 + 68 * loop.index0 %}
    {% <preview_row y height={68} number={row.rank} who={row.who} label={labels[loop.index0]}> %}
      <text x="930" font-size="26" class="muted end">{{ row.wins | count(of="win") }} in {{ row.games }}</text>
      <text x="1128" font-size="34" class="bold end">{{ row[site.rank_by] | ranking }}</text>
    {% </preview_row> %}
  {% endfor %}
{% endblock %}
