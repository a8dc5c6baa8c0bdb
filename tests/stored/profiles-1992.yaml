# Format 1, with the keys of the Battle Manual. Never edit this file.
format: 1
edition: 1992
weapons:
  Boltgun: {range: 12/24, accuracy: +1/0, S: 4, AP: -1, D: 1}
units:
  Marines: {models: 10, BS: 4, T: 4, Sv: 4+, weapons: [Boltgun]}
