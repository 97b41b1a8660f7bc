"""Where levels come from: the campaign, the generators and the calendar."""
