<?xml version="1.0" encoding="utf-8"?>
{%- if is_index %}
  <sitemapindex xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
    {%- for url in urls %}
      <sitemap><loc>{{ site.base_url }}{{ url }}</loc></sitemap>
    {%- endfor %}
  </sitemapindex>
{%- else %}
  <urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
    {%- for url in urls %}
      <url><loc>{{ site.base_url }}{{ url }}</loc></url>
    {%- endfor %}
  </urlset>
{%- endif %}
