# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Vulkan’s Quest: ['assault: ranged and own adeptus astartes', '+1 strength: ranged and own adeptus astartes and within 12']
  Armour of Contempt:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: [-1 ap taken]
  Crucible of Battle:
    source: stratagem
    cp: 1
    for: adeptus astartes and infantry
    unit: ['+1 to wound: within 6 and if the target is the closest']
  Immolation Protocols:
    source: stratagem
    cp: 2
    for: adeptus astartes
    unit: ['devastating wounds: ranged and weapon with torrent']
  Blazing Earth:
    source: stratagem
    cp: 1
    for: adeptus astartes
    turn: opponents
    enemy: ['-2 to charge: non-own unit monster/own unit vehicle/own unit fly']
pack:
  name: Forgefather’s Seekers
  chapter: Salamanders
  enhancements:
    Immolator:
      points: 10
      for: adeptus astartes
      rules:
        Immolator: ['+1 attacks: weapon with torrent']
    War-tempered Artifice:
      points: 25
      for: adeptus astartes and infantry
      rules:
        War-tempered Artifice:
          bearer: ['+3 strength: melee']
    Forged in Battle:
      points: 15
      for: adeptus astartes
      rules:
        Forged in Battle:
          leading: ['change one hit to 6: if used', 'change one save to 6: if used']
    Adamantine Mantle:
      points: 20
      for: adeptus astartes
      rules:
        Adamantine Mantle:
          bearer: ['-1 damage taken: allocated and non-weapon with melta/weapon with torrent', 'damage taken becomes 1: allocated and weapon with melta/weapon with torrent']
  digests: {Vulkan’s Quest: c276fc9bba, Seeker’s Companions: a9214e1884, Armour of Contempt: c866efd126, Crucible of Battle: fae63f545c, Burning Vengeance: e99bf185d3, Immolation Protocols: 680622f37f, Wrathful Inferno: f75e4f1828, Blazing Earth: 8f53b174e6, Immolator: bb13cd84d8, War-tempered Artifice: 0a4333b24c, Forged in Battle: cf4fcbfc04, Adamantine Mantle: dd16d7e10d}
