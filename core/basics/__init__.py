"""What everything is made of: text, words, dice, secrecy and refusals."""
