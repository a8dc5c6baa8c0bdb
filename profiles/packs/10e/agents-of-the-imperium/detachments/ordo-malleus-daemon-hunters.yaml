# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Destroy the Daemonic: ['reroll hits of 1: own inquisitor/own inquisitorial agents/own ordo malleus', 'reroll wounds of 1: own inquisitor/own inquisitorial agents/own ordo malleus and daemon']
  Rites of Exorcism:
    source: stratagem
    cp: 1
    for: inquisitor/inquisitorial agents/ordo malleus
    friendly: ['devastating wounds: own unit agents of the imperium and daemon and if the enemy fails its test and the target is marked']
  Truesilver Armour:
    source: stratagem
    cp: 1
    for: grey knights terminator squad
    unit: [-1 ap taken]
  Hexagrammic Wards:
    source: stratagem
    cp: 1
    for: ordo malleus
    enemy: ['hazardous: psychic']
  Psybolt Ammunition:
    source: stratagem
    cp: 1
    for: grey knights terminator squad
    unit: ['lethal hits: ranged', 'psychic: ranged']
pack:
  name: Ordo Malleus, Daemon Hunters
  enhancements:
    Formidable Resolve:
      points: 5
      for: inquisitor
      rules:
        Formidable Resolve:
          bearer: [+1 wounds]
    Daemon Slayer:
      points: 10
      for: inquisitor
      rules:
        Daemon Slayer:
          bearer: ['+1 attacks: melee', 'anti-daemon 3+: melee']
    Grimoire of True Names:
      points: 10
      for: inquisitor
      rules:
        Grimoire of True Names:
          enemy: ['-1 to hit: own unit daemon and within 9', '-1 to wound: own unit daemon and within 9', '-1 to hit: own unit daemon and non-within 9 and if it is near', '-1 to wound: own unit daemon and non-within 9 and if it is near']
    Gift of the Prescient: {points: 20, for: inquisitor}
  digests: {Destroy the Daemonic: 1bf0c47ea2, Ritual of Warding: da8e6298d4, Rites of Exorcism: 17850ead37, Steel Heart: 54d02654a4, Truesilver Armour: 4381359c56, Hexagrammic Wards: 03e3169e8f, Psybolt Ammunition: 1470e22195, Formidable Resolve: ce328cbdc4, Daemon Slayer: 8831e1ec27, Grimoire of True Names: 94a01dc7f0, Gift of the Prescient: 4650cd8e1e}
