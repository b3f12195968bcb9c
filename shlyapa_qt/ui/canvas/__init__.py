"""The sheet on screen: its views, the pen bar, and pictures of finished drawings."""
