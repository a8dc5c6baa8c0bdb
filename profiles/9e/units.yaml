# A few characters for 9th edition. The figures are typical and unofficial.
format: 1
edition: 9e

units:
  captain:
    {points: 85, WS: 2+, BS: 2+, S: 4, T: 4, W: 5, A: 4, Ld: 9, Sv: 3+, invulnerable: 4+,
     keywords: [infantry, character], weapons: [bolt pistol, power sword]}
  psyker:
    {points: 90, WS: 3+, BS: 3+, S: 4, T: 4, W: 4, A: 3, Ld: 9, Sv: 3+,
     keywords: [infantry, character, psyker], weapons: [smite]}
