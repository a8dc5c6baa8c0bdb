# A few units for the 5th edition house rules. The figures are typical and unofficial.
format: 1
edition: 5e-house

units:
  captain:
    {points: 115, WS: 6, BS: 5, S: 4, T: 4, W: 3, I: 5, A: 3, Ld: 10, Sv: 3+, invulnerable: 4+,
     keywords: [infantry, independent character], weapons: [bolt pistol, power sword]}
  tactical-squad:
    {points: 180, WS: 4, BS: 4, S: 4, T: 4, W: 1, I: 4, A: 1, Ld: 8, Sv: 3+, keywords: [infantry],
     models: [{name: marine, count: 8, weapons: [boltgun]},
              {name: plasma gunner, weapons: [plasma gun]},
              {name: missile gunner, weapons: [missile launcher]}]}
  assault-squad:
    {points: 100, models: 5, WS: 4, BS: 4, S: 4, T: 4, W: 1, I: 4, A: 1, Ld: 8, Sv: 3+,
     keywords: [infantry, jump], weapons: [bolt pistol, close combat weapon]}
