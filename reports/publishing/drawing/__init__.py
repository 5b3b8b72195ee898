"""What every image is drawn with: fonts, typesetting and a canvas."""
