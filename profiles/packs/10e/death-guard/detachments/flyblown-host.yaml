# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Verminous Haze: ['stealth: own unit death guard and own unit infantry and non-own unit poxwalkers']
  Droning Horror:
    source: stratagem
    cp: 1
    for: death guard and infantry
    unit: ['reroll hits of 1: ranged', 'reroll hits: ranged and half range']
  Myphitic Invigoration:
    source: stratagem
    cp: 1
    for: death guard and infantry
    turn: opponents
    unit: ['-1 to be wounded: ranged and stronger']
  Enervating Onslaught:
    source: stratagem
    cp: 1
    for: death guard and infantry
    unit: ['1 mortal wound on 5+ per model up to 6: melee and charged and non-monster/vehicle and own unit poxwalkers', '1 mortal wound on 4+ per model up to 6: melee and charged and non-monster/vehicle and non-own unit poxwalkers']
  Eye of the Swarm:
    source: stratagem
    cp: 1
    for: death guard and infantry
    unit: ['pistol: ranged and non-weapon with blast']
pack:
  name: Flyblown Host
  enhancements:
    Droning Chorus:
      points: 15
      for: death guard and infantry
      rules:
        Droning Chorus: ['assault: ranged']
    Insectile Murmuration:
      points: 20
      for: death guard and infantry
      rules:
        Insectile Murmuration: ['reroll wounds of 1: within 3', 'reroll wounds of 1: non-within 3 and if the target is in contagion range']
    Rejuvenating Swarm:
      points: 10
      for: death guard and infantry
      rules:
        Rejuvenating Swarm: [regain 20 wounds after each phase]
    Plagueveil:
      points: 25
      for: death guard and infantry
      rules:
        Plagueveil: ['lone operative 18: if it is on an objective']
  digests: {Verminous Haze: bd10f68534, Droning Horror: 99cc676d38, Myphitic Invigoration: db2559576d, Vermin Cloud: 1377741a62, Enervating Onslaught: b05da2f1ce, Nauseating Paroxysms: 12143a3581, Eye of the Swarm: f38e104348, Droning Chorus: ef2a60c91d, Insectile Murmuration: 1231236b16, Rejuvenating Swarm: '2068371961', Plagueveil: 32ca2d8ea4}
