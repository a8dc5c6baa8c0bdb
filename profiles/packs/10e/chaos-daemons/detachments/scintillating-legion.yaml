# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Fates In Flux (Attack):
    at_once: 3
    unit: ['reroll one hit or wound: own unit legiones daemonica and own unit tzeentch and if a token is spent']
  Fates In Flux (Damage):
    at_once: 3
    unit: ['reroll one damage: own unit legiones daemonica and own unit tzeentch and if a token is spent']
  Fates In Flux (Save):
    at_once: 3
    unit: ['reroll one save: own unit legiones daemonica and own unit tzeentch and if a token is spent']
  Pyrogenesis:
    source: stratagem
    cp: 1
    for: legiones daemonica and tzeentch
    unit: [+2 strength]
  Pyrogenesis (Flux token):
    source: stratagem
    cp: 1
    for: legiones daemonica and tzeentch
    unit: ['+1 strength: if a token is spent', '+1 ap: if a token is spent']
  Flickering Reality:
    source: stratagem
    cp: 1
pack:
  name: Scintillating Legion
  enhancements:
    Inescapable Eye: {points: 10, for: legiones daemonica and tzeentch}
    Infernal Puppeteer: {points: 25, for: legiones daemonica and tzeentch and monster}
    Neverblade:
      points: 20
      for: legiones daemonica and tzeentch and monster
      rules:
        Neverblade:
          bearer: ['+2 strength: melee', '+1 attacks: melee', '+1 ap: melee', '+1 to hit: melee']
    Improbable Shield:
      points: 30
      for: legiones daemonica and tzeentch
      rules:
        Improbable Shield:
          unit: ['feel no pain 4+: psychic/mortal wounds and own unit legiones daemonica and own unit tzeentch']
          friendly: ['feel no pain 4+: psychic/mortal wounds and own unit legiones daemonica and own unit tzeentch']
  digests: {Fates In Flux: 5f5f1c2a72, Pyrogenesis: 53d285d836, Impossible Eclipse: 553e052355, Flickering Reality: 392c7c55cc, Fateborne Nightmares: ae73cdc0bf, Ficklefire: daebdd5d54, Delirium Unmade: ed6f900b49, Inescapable Eye: a624ab6ea8, Infernal Puppeteer: b9e4e3872a, Neverblade: 605973da6c, Improbable Shield: 54546afa79}
