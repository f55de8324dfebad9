"""From the rows of users' own tables to records: what the formats table, convokit and the rosters share."""
