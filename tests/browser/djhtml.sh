# shellcheck shell=bash
# Sourced from the project's root: installs djhtml into $djhtml_venv if it is missing.

djhtml_version=3.0.11
djhtml_venv="$PWD/target/djhtml-$djhtml_version"
if [ ! -x "$djhtml_venv/bin/djhtml" ]; then
    python3 -m venv "$djhtml_venv"
    "$djhtml_venv/bin/pip" install --quiet --disable-pip-version-check "djhtml==$djhtml_version"
fi
