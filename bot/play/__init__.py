"""/play: one private panel from which a whole evening can be played."""
