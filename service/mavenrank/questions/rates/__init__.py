"""Who is interrupted, heckled or replied to more than their share."""
