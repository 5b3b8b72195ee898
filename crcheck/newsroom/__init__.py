"""Who signs what is published: the newsroom's name, logo, publisher and contact."""
