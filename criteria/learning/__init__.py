"""Small linear models, and the code that fits them. Only fitting imports scikit-learn."""
