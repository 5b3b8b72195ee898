"""From an article to a draft: the pipeline, its engines and its job."""
