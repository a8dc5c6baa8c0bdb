# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Malefic Surge (Lethal hits): ['lethal hits: own unit chaos knights and if chosen', 'suffers D3 mortal wounds on a failed test: own unit chaos knights and if chosen']
  Malefic Surge (Sustained hits 1): ['sustained hits 1: own unit chaos knights and if chosen', 'suffers D3 mortal wounds on a failed test: own unit chaos knights and if chosen']
  Malefic Surge (Invulnerable 5+): ['invulnerable 5+: own unit chaos knights and if chosen']
  Malefic Surge (Feel no pain 6+): ['feel no pain 6+: own unit chaos knights and if chosen']
  Hellforged Construction:
    source: stratagem
    cp: 1
    for: chaos knights
    unit: ['-1 ap taken: melee']
  Unleash Balefire:
    source: stratagem
    cp: 1
    for: chaos knights
    enemy: [-2 to charge]
  Warp Vision:
    source: stratagem
    cp: 1
    for: chaos knights
    unit: ['ignores cover: ranged']
  Diabolic Bulwark:
    source: stratagem
    cp: 1
    for: chaos knights
    turn: opponents
    unit: ['invulnerable 4+: ranged']
pack:
  name: Infernal Lance
  enhancements:
    Knight Diabolus:
      points: 25
      for: chaos knights
      rules:
        Knight Diabolus:
          bearer: ['+1 skill: melee', 'lance: melee and if it uses diabolic power']
    Blasphemous Engine:
      points: 35
      for: chaos knights
      rules:
        Blasphemous Engine:
          bearer: [+2 wounds]
    Fleshmetal Fusion:
      points: 35
      for: chaos knights
      rules:
        Fleshmetal Fusion:
          bearer: [+1 toughness, '+1 to save: non-attack damage 2+ and if it uses unnatural fortitude']
    Bestial Aspect:
      points: 20
      for: chaos knights
      rules:
        Bestial Aspect:
          bearer: ['assault: ranged']
  digests: {Malefic Surge: 74f56aca4c, Profane Symbiosis: 679cff818a, Hellforged Construction: e63de1e7ec, Corrupting Taint: d2c2b4c77f, Unleash Balefire: 9339fe8602, Warp Vision: b94287be5f, Diabolic Bulwark: 2dc988c0ca, Knight Diabolus: 5716188e3f, Blasphemous Engine: b0b6fced08, Fleshmetal Fusion: 1ed810f269, Bestial Aspect: 9373120a6d}
