# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Dreaded Masters (Dread Tyrants):
    at_once: 2
    friendly: ['reroll hits of 1: own unit damned', 'reroll wounds of 1: own unit damned']
  Dreaded Masters (Lethal hits):
    at_once: 2
    unit: ['lethal hits: own unit chaos knights and if it makes a dark sacrifice']
  Dreaded Masters (Sustained hits 1):
    at_once: 2
    unit: ['sustained hits 1: own unit chaos knights and if it makes a dark sacrifice']
  Avenge The Masters!:
    source: stratagem
    cp: 1
    for: chaos knights
    friendly: ['lethal hits: own damned and if the target is marked and destroyed a friendly unit']
  Unrestrained Rage:
    source: stratagem
    cp: 1
    for: chaos knights
    unit: ['assault: ranged']
  Soul Hunger:
    source: stratagem
    cp: 1
    for: chaos knights
    unit: ['regain D3 wounds after a kill: melee']
pack:
  name: Iconoclast Fiefdom
  enhancements:
    Profane Altar:
      points: 20
      for: chaos knights
      rules:
        Profane Altar:
          bearer: ['lethal hits: if it makes a dark sacrifice', 'sustained hits 1: if it makes a dark sacrifice']
    Pave The Way: {points: 15, for: chaos knights}
    Tyrant’s Banner: {points: 5, for: chaos knights}
    Diabolical Resilience:
      points: 35
      for: chaos knights
      rules:
        Diabolical Resilience:
          bearer: [feel no pain 6+, ignore charge modifiers]
  digests: {Dreaded Masters: fd71039d5e, Soul Hunger: 1d2b374d9d, Wretched Masses: 04f449b7bd, Unrestrained Rage: 3fa58202d8, Worthless Chattel: c9388d7842, Preserve The Idols: 3b3e0db29e, Avenge The Masters!: 96692f6b6f, Profane Altar: 4bb0bdbaa8, Pave The Way: 808a93f0f3, Tyrant’s Banner: 346a17eb33, Diabolical Resilience: fb34eb382f}
