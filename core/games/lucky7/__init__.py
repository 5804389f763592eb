"""Lucky 7: d10s by Quality, keep any two, add the skill, reach the difficulty."""
