# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Blood Tithe (Enraged Abjuration):
    at_once: 3
    unit: ['feel no pain 5+: psychic/mortal wounds and own blood legions/own world eaters and if it is bought']
  Blood Tithe (Daemonic Rage):
    at_once: 3
    unit: ['lance: melee and own unit blood legions and if it is bought']
  Blood Tithe (Boon of Blood):
    at_once: 3
    unit: ['invulnerable 4+: own unit blood legions and if it is bought']
  Daemonic Fury:
    source: stratagem
    cp: 1
    for: world eaters
    unit: ['lance: melee and if blood legions are near']
  Daemonic Fury (Twin-linked):
    source: stratagem
    cp: 1
    for: world eaters
    unit: ['twin-linked: melee and if daemonic rage is on and blood legions are near']
  Blessing of Burning Blood:
    source: stratagem
    cp: 1
    for: world eaters
    unit: [invulnerable 5+]
  Blessing of Burning Blood (Boon of Blood):
    source: stratagem
    cp: 1
    for: world eaters
    unit: ['invulnerable 4+: if boon of blood is on']
  Daemontide:
    source: stratagem
    cp: 1
    for: world eaters
    friendly: ['revive 1 model: own unit blood legions and own unit mounted', 'revive D3 models: own unit blood legions and own unit beast', 'revive D6 models: own unit blood legions and own unit infantry']
pack:
  name: Khorne Daemonkin
  enhancements:
    Icon of War: {points: 25, for: world eaters}
    Blood-Forged Armour:
      points: 20
      for: blood legions/world eaters
      rules:
        Blood-Forged Armour:
          bearer: [save 2+]
    Disciple of Khorne: {points: 15, for: lord on juggernaut}
    Blade of Endless Bloodshed:
      points: 30
      for: world eaters
      rules:
        Blade of Endless Bloodshed:
          bearer: ['+1 attacks: melee', '+1 strength: melee', '+1 damage: melee']
  digests: {Blood Tithe: 032e558ca3, Daemonic Fury: dda0193eca, Blessing of Burning Blood: 4bf55f0b7d, A Worthy Skull: 53c17cf273, Summoned by Slaughter: 2cdc11dfb5, Daemontide: 77a200fb51, Murder-Call: a7849c9fa3, Icon of War: 1c3e567783, Blood-Forged Armour: ddaa591159, Disciple of Khorne: 96e2088167, Blade of Endless Bloodshed: d094a5b25a}
