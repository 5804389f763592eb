"""The games and the table they are played at. Nothing here touches Discord, SQL, a clock or hidden randomness."""
