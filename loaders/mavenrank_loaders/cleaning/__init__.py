"""What mail and forums add to a writer's own words."""
