"""All that readers get, for every kind of document: masks, pages, lists, feeds and search."""
