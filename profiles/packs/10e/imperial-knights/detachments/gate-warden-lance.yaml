# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Dauntless Defenders: ['ignore hit roll modifiers: own unit imperial knights and non-indirect and if it is on the defensive line', 'sustained hits 1: own unit imperial knights and if it is on the defensive line']
  Drive Them Out!:
    source: stratagem
    cp: 1
    for: imperial knights
    unit: ['critical hits 5+: if the target is on the defensive line']
  Steadfast Superiority:
    source: stratagem
    cp: 1
    for: imperial knights
    unit: ['reroll hits: melee and if it is on the defensive line']
  Titanic Bombardment:
    source: stratagem
    cp: 1
    for: imperial knights and titanic
    unit: ['sustained hits 2: ranged and stationary and if it is on the defensive line']
  Lancebreaker:
    source: stratagem
    cp: 1
    for: imperial knights
    unit: ['-1 to be wounded: melee and stronger']
pack:
  name: Gate Warden Lance
  enhancements:
    Acquisitor-at-Arms: {points: 15, for: imperial knights}
    Purgation’s Hand:
      points: 20
      for: imperial knights
      rules:
        Purgation's Hand:
          bearer: ['reroll hits of 1: melee and if it is on the defensive line', 'reroll wounds of 1: melee and if it is on the defensive line']
    Augury Halo:
      points: 20
      for: imperial knights
      rules:
        Augury Halo:
          bearer: ['ignores cover: ranged and if it is on the defensive line']
    Vengeful Tread: {points: 15, for: imperial knights}
  digests: {Dauntless Defenders: a601aed9fd, Drive Them Out!: c5177ba13c, Steadfast Superiority: 6fd9b917a7, Marshal the Defence: 1a6f559cb0, Titanic Bombardment: 9e6f051002, Fortress of Intimidation: 506cf7bd50, Lancebreaker: c066519944, Acquisitor-at-Arms: 3e34731fbd, Purgation’s Hand: '6801024854', Augury Halo: 882f9db83a, Vengeful Tread: 609abc3fc0}
