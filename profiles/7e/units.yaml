# A few units for 7th edition. The figures are typical and unofficial.
format: 1
edition: 7e

units:
  captain:
    {points: 105, WS: 6, BS: 5, S: 4, T: 4, W: 3, I: 5, A: 3, Ld: 10, Sv: 3+, invulnerable: 4+,
     keywords: [infantry, independent character], weapons: [bolt pistol, power sword]}
  psyker:
    {points: 65, WS: 5, BS: 4, S: 4, T: 4, W: 2, I: 4, A: 2, Ld: 10, Sv: 3+,
     keywords: [infantry, independent character, psyker], weapons: [smite, force stave]}
  tactical-squad:
    {points: 170, WS: 4, BS: 4, S: 4, T: 4, W: 1, I: 4, A: 1, Ld: 8, Sv: 3+, keywords: [infantry],
     models: [{name: marine, count: 8, weapons: [boltgun]},
              {name: plasma gunner, weapons: [plasma gun]},
              {name: missile gunner, weapons: [missile launcher]}]}
  devastators:
    {points: 150, WS: 4, BS: 4, S: 4, T: 4, W: 1, I: 4, A: 1, Ld: 8, Sv: 3+, keywords: [infantry],
     models: [{name: marine, weapons: [boltgun]},
              {name: gunner, count: 4, weapons: [lascannon]}]}
  assault-squad:
    {points: 85, models: 5, WS: 4, BS: 4, S: 4, T: 4, W: 1, I: 4, A: 1, Ld: 8, Sv: 3+,
     keywords: [infantry, jump], weapons: [bolt pistol, chainsword]}
  horde:
    {points: 120, models: 20, WS: 4, BS: 2, S: 3, T: 4, W: 1, I: 2, A: 2, Ld: 7, Sv: 6+,
     keywords: [infantry], abilities: [furious charge], weapons: [stub gun, close combat weapon]}
  dreadnought:
    {points: 100, WS: 4, BS: 4, S: 6, I: 4, A: 2, armour: 12/12/10, hull_points: 3, base: 60mm,
     keywords: [vehicle, walker],
     weapons: [multi-melta, storm bolter, dreadnought close combat weapon]}
