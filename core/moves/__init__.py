"""One function for each thing a person can do. Each checks who may do it, then writes on the draft or refuses."""
