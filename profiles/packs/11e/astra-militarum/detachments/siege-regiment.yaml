# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Artillery Support (Creeping Barrage):
    enemy: ['-2 to charge: if it is shaken']
  Artillery Support (Incendiary Bombardment):
    friendly: ['ignores cover: if the target is marked']
  Artillery Support (Smoke Shells):
    friendly: [stealth]
  Trench Fighters:
    source: stratagem
    cp: 1
    for: astra militarum and infantry
    unit: ['fight on death 4+: non-own regiment', 'fight on death 2+: own regiment']
  Furious Fusillade:
    source: stratagem
    cp: 1
    for: platoon
    unit: ['+1 attacks: ranged and half range']
  Minefield:
    source: stratagem
    cp: 1
    for: platoon
    turn: opponents
    unit: ['1 mortal wound on 5+ per enemy model up to 6: melee']
  Flare Burst:
    source: stratagem
    cp: 1
    for: astra militarum and character
    unit: ['reroll hits: ranged and non-indirect and within 12']
pack:
  name: Siege Regiment
  points: 2
  enhancements:
    Legacy Sidearm:
      points: 10
      for: infantry and officer
      rules:
        Legacy Sidearm:
          bearer: ['+2 attacks: weapon with pistol']
    Eager Advance: {points: 20, for: infantry and officer}
    Flash Grenades: {points: 20, for: infantry and officer}
    Stalwart’s Honours:
      points: 15
      for: officer
      rules:
        Stalwart’s Honours:
          leading: ['+1 save up to 3+: if it has an order']
  digests: {Artillery Support: f045274ad7, Callous Sacrifice: 5e7c9cf4e9, Trench Fighters: b7614db57d, Furious Fusillade: 0e1f63c1df, Over the Top: ac0e10b46a, Minefield: fd112afff5, Flare Burst: f8fabec341, Eager Advance: c3984d5ef5, Flash Grenades: 308f31c68c, Legacy Sidearm: 5082f57088, Stalwart’s Honours: c77e9e0353}
