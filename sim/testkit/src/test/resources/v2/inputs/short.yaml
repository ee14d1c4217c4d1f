# Matches of about two minutes.
seed: 7
players: 6
storm:
  eyes: [{wait_s: 5, shrink_s: 5, diameter_share: 0.1}]
eliminations: {closed_mean_wait_s: 0.3}
