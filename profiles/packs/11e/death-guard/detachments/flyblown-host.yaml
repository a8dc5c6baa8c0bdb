# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Eye of the Swarm:
    source: stratagem
    cp: 1
    for: plague marines
    unit: ['pistol: ranged']
  Droning Horror:
    source: stratagem
    cp: 1
    for: plague marines
    unit: ['reroll hits of 1: ranged', 'reroll wounds of 1: ranged and half range']
pack:
  name: Flyblown Host
  points: 1
  enhancements:
    Insectile Murmuration:
      points: 15
      for: plague marines
      upgrade: true
      up_to: 3
      rules:
        Insectile Murmuration: ['reroll wounds of 1: within 3', 'reroll wounds of 1: non-within 3 and if the target is in contagion range']
    Plagueveil: {points: 15, for: death guard and plague marines, upgrade: true, up_to: 3}
  digests: {Verminous Haze: 0654bd2bdb, Eye of the Swarm: 88daa14a64, Droning Horror: 61130215df, Nauseating Paroxysms: 71dace29a8, Insectile Murmuration: 1b434e21b8, Plagueveil: 60eeaef45f}
