# Standard targets for 7th edition, from the softest to the hardest. The figures are typical and
# unofficial.
format: 1
edition: 7e

units:
  light-infantry:
    {points: 50, models: 10, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7, Sv: 5+,
     keywords: [infantry], weapons: [lasgun]}
  marines:
    {points: 70, models: 5, WS: 4, BS: 4, S: 4, T: 4, W: 1, I: 4, A: 1, Ld: 8, Sv: 3+,
     keywords: [infantry], weapons: [boltgun]}
  terminators:
    {points: 175, models: 5, WS: 4, BS: 4, S: 4, T: 4, W: 1, I: 4, A: 2, Ld: 9, Sv: 2+,
     invulnerable: 5+, base: 40mm, keywords: [infantry], abilities: [relentless],
     weapons: [storm bolter, power fist]}
  light-vehicle:
    {points: 35, BS: 4, armour: 11/11/10, hull_points: 3,
     keywords: [vehicle, tank, transport], weapons: [storm bolter]}
  heavy-tank:
    {points: 150, BS: 3, armour: 14/13/10, hull_points: 3,
     keywords: [vehicle, tank], weapons: [battle cannon, heavy bolter]}
  monster:
    {points: 170, WS: 5, BS: 3, S: 6, T: 6, W: 4, I: 4, A: 4, Ld: 10, Sv: 3+,
     base: 60mm, keywords: [monstrous creature], weapons: [close combat weapon]}
  knight:
    {points: 375, WS: 4, BS: 4, S: 10, I: 4, A: 3, armour: 13/12/12, hull_points: 6,
     base: 130mm, keywords: [vehicle, walker, super heavy],
     abilities: ["invulnerable 4+: ranged"],
     weapons: [knight cannon, 2x heavy stubber, reaper chainsword]}

weapons:
  knight cannon: R72 A2 S8 AP3 [ordnance, large blast]
  reaper chainsword: {range: melee, S: D, AP: 2}
