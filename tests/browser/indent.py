"""Indents the HTML templates with djhtml. With --check, only lists those that it would change."""

import re
import sys
from pathlib import Path

from djhtml.modes import DjHTML

PROJECT = Path(__file__).resolve().parents[2]

# djhtml knows Jinja, so it is shown Tera's other nesting as Jinja blocks.
DISGUISES = [
    (r"{%-? <\w+.*%}$", "{% call %}"),  # {% <table label="Games"> %}
    (r"^{%-? </\w+> -?%}", "{% endcall %}"),
    (r"^{%-? set \w+ = [{\[]$", "{% with %}"),  # A map or a list over several lines.
    (r"^[}\]] -?%}", "{% endwith %}"),
]


def disguise(line):
    for pattern, jinja in DISGUISES:
        if re.search(pattern, line.strip()):
            return re.sub(pattern, jinja, line.strip())
    return line


def indent(source):
    """Takes only the leading spaces from djhtml, so nothing else can change."""
    lines = source.split("\n")
    models = DjHTML("\n".join(map(disguise, lines))).indent(2).split("\n")
    margins = [re.match(" *", model)[0] for model in models]
    return "\n".join(margin + line.lstrip(" ") for margin, line in zip(margins, lines, strict=True))


is_check = "--check" in sys.argv
status = 0
for path in sorted([*PROJECT.glob("themes/*/templates/*.html"), *PROJECT.glob("src/serve/*.html")]):
    source = path.read_text(encoding="utf-8")
    indented = indent(source)
    if indented == source:
        continue
    if is_check:
        print(f"{path.relative_to(PROJECT)} is not indented: run `npm run format` in tests/browser", file=sys.stderr)
        status = 1
    else:
        path.write_text(indented, encoding="utf-8", newline="\n")
sys.exit(status)
