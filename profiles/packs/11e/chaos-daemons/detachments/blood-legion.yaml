# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Sheathed In Brass:
    source: stratagem
    cp: 1
    for: legiones daemonica and khorne
    turn: opponents
    unit: ['save 3+: ranged']
  Wrath Undeniable:
    source: stratagem
    cp: 1
    for: legiones daemonica and khorne
    unit: [fight on death 4+]
  Skulls Beget Blood:
    source: stratagem
    cp: 1
    for: legiones daemonica and khorne and infantry/mounted
    unit: ['6x 1 mortal wound on 4+: ranged and within 8 and non-engaged/target engaged and non-indirect']
pack:
  name: Blood Legion
  points: 2
  enhancements:
    Slaughterthirst:
      points: 25
      for: legiones daemonica and khorne
      rules:
        Slaughterthirst:
          unit: ['lance: own unit legiones daemonica and own unit khorne and non-own unit monster']
          friendly: ['lance: own unit legiones daemonica and own unit khorne and non-own unit monster']
    Fury's Cage:
      points: 20
      for: legiones daemonica and khorne and monster
      rules:
        Fury's Cage:
          bearer: ['reroll hits: melee and if used', 'reroll wounds: melee and if used', 'suffers D3+1 mortal wounds: melee and if used']
    Brazenmaw:
      points: 15
      for: legiones daemonica and khorne
      rules:
        Brazenmaw: [+2 to charge]
    Gateway Unto Damnation:
      points: 10
      for: legiones daemonica and khorne and monster
      rules:
        Gateway Unto Damnation:
          bearer: [deadly demise on 2+, 'deadly demise D3+3: if it has destroyed a unit']
  digests: {Murdercall: db7e58cd6b, Blood Tainted: cf53dc75b3, Sheathed In Brass: fac6e0abd6, Blood Begets Skulls: ba7fa7eee1, Wrath Undeniable: d1671cda0e, Gore-hungry Onslaught: f5deadf679, Skulls Beget Blood: f1e637da70, Fool’s Flight: 763548790a, Slaughterthirst: 984be6b29e, Fury’s Cage: 052902a97f, Brazenmaw: 54e9698f34, Gateway Unto Damnation: ed9f6839a4}
