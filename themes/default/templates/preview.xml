{#- The frame of a link preview: an SVG of 1200 by 630. It is drawn without a browser, so it knows no CSS variables,
    and its only fonts are `serif` and `sans-serif`. -#}
<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1200 630" font-family="sans-serif" fill="#eaedf8">
  <style>
    .muted { fill: #a0a9c9; }
    .gold { fill: #e9c276; }
    .bold { font-weight: 700; }
    .end { text-anchor: end; }
  </style>
  <rect width="1200" height="630" fill="#0c1124"/>
  <rect width="1200" height="8" class="gold"/>
  <text x="64" y="72" font-size="22" letter-spacing="2" class="gold bold">
    {%- block eyebrow %}{{ site_title | upper }}{% endblock -%}
  </text>
  <text x="64" y="138" font-size="{% block title_size %}54{% endblock %}" font-family="serif">{{ title }}</text>
  {%- block content %}{% endblock %}
</svg>

{#- One line of a table, `height` high, whose body goes on to the right of the name. -#}
{% component preview_row(y, height, number, who, label) -%}
  <g transform="translate(0 {{ y }})" font-size="30">
    <rect x="48" y="3" width="1104" height="{{ height - 6 }}" rx="12"
          fill="{{ '#34313a' if number == 1 else '#151c38' }}"/>
    <g transform="translate(0 {{ height / 2 + 10 }})">
      <text x="88" text-anchor="middle" class="bold {{ 'gold' if number == 1 else 'muted' }}">
        {{- number | number -}}
      </text>
      <circle cx="138" cy="-10" r="11" fill="{{ who.colour }}"/>
      <text x="164" class="bold">{{ label }}</text>
      {{ body }}
    </g>
  </g>
{%- endcomponent %}
