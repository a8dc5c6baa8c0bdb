# Standard targets for 9th edition, from the softest to the hardest. The figures are typical and
# unofficial.
format: 1
edition: 9e

units:
  light-infantry:
    {points: 55, models: 10, WS: 4+, BS: 4+, S: 3, T: 3, W: 1, A: 1, Ld: 7, Sv: 5+,
     keywords: [infantry], weapons: [lasgun]}
  marines:
    {points: 100, models: 5, WS: 3+, BS: 3+, S: 4, T: 4, W: 2, A: 2, Ld: 8, Sv: 3+,
     keywords: [infantry], weapons: [bolt rifle]}
  terminators:
    {points: 190, models: 5, WS: 3+, BS: 3+, S: 4, T: 4, W: 3, A: 2, Ld: 9, Sv: 2+,
     invulnerable: 5+, keywords: [infantry], weapons: [storm bolter, power fist]}
  light-vehicle:
    {points: 80, WS: 6+, BS: 3+, S: 6, T: 7, W: 10, A: 3, Ld: 8, Sv: 3+,
     keywords: [vehicle], weapons: [storm bolter]}
  heavy-tank:
    {points: 160, WS: 6+, BS: 4+, S: 7, T: 8, W: 12, A: 3, Ld: 7, Sv: 2+,
     keywords: [vehicle], weapons: [battle cannon, lascannon, 2x heavy bolter]}
  monster:
    {points: 170, WS: 2+, BS: 2+, S: 7, T: 8, W: 12, A: 5, Ld: 10, Sv: 2+,
     invulnerable: 4+, keywords: [monster], weapons: [monstrous talons]}
  knight:
    {points: 420, WS: 3+, BS: 3+, S: 8, T: 8, W: 24, A: 4, Ld: 9, Sv: 3+,
     abilities: ["invulnerable 5+: ranged"], keywords: [vehicle, titanic],
     weapons: [gatling cannon, reaper chainsword]}
