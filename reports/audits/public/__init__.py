"""Finding published reports: lists, filters, charts, feed and sitemap."""
