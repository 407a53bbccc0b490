"""Games against bots, which are kept in the studio's own folder and outlast it."""
