# Standard targets for the 1992 Battle Manual, from the softest to the hardest. The book has no
# unit profiles, so these figures are typical and unofficial. The weapons are in weapons.yaml.
format: 1
edition: 1992

units:
  light-infantry:
    {points: 100, models: 10, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7, Sv: 6+,
     keywords: [infantry, respirator], weapons: [lasgun]}

  orks:
    {points: 120, models: 10, WS: 3, BS: 3, S: 3, T: 4, W: 1, I: 2, A: 1, Ld: 7, Sv: 6+,
     keywords: [infantry], weapons: [bolt pistol, hand arm]}

  marines:
    {points: 150, models: 5, WS: 4, BS: 4, S: 4, T: 4, W: 1, I: 4, A: 1, Ld: 8, Sv: 4+,
     keywords: [infantry, sealed armour], weapons: [boltgun]}

  terminators:
    {points: 315, models: 5, WS: 5, BS: 5, S: 4, T: 4, W: 1, I: 5, A: 1, Ld: 9, Sv: 2+,
     keywords: [infantry, sealed armour, terminator], weapons: [storm bolter, power glove]}

  ogryns:
    {points: 135, models: 3, WS: 4, BS: 2, S: 4, T: 5, W: 3, I: 3, A: 2, Ld: 5, Sv: 6+,
     keywords: [infantry], weapons: [ripper gun]}

  monster:
    {points: 200, WS: 6, BS: 4, S: 7, T: 7, W: 10, I: 6, A: 4, Ld: 10, Sv: 3+,
     keywords: [monster], weapons: [deathspitter, bonesword]}
