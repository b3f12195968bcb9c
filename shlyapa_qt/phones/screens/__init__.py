"""The stage in a browser. Its page, `resources/screen/`, only draws the pictures and plays the sounds it is sent."""
