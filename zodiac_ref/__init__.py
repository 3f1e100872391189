"""Rules reference, adjudicator and guided moderator for the Zodiac scenario of Iranian Mafia."""
