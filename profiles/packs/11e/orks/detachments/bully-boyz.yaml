# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Displays of Savagery: ['sustained hits 1: melee and own unit meganobz/own unit nobz']
  Hulking Brutes (Against stronger attacks):
    source: stratagem
    cp: 1
    for: meganobz/nobz
    turn: opponents
    unit: ['-1 to be wounded: ranged and stronger']
  Hulking Brutes (Against any attack):
    source: stratagem
    cp: 2
    for: meganobz/nobz
    turn: opponents
    unit: ['-1 to be wounded: ranged']
  Too Arrogant to Die:
    source: stratagem
    cp: 1
    for: meganobz/nobz
    unit: [fight on death 4+, 'fight on death 3+: own unit riled up']
  Too Arrogant to Die (Riled up):
    source: stratagem
    cp: 1
    for: meganobz/nobz
    unit: ['fight on death 3+: if it is riled up']
  Armed to da Teef:
    source: stratagem
    cp: 1
    for: meganobz/nobz
    unit: [reroll hits of 1, 'reroll hits: own unit riled up']
  Armed to da Teef (Riled up):
    source: stratagem
    cp: 1
    for: meganobz/nobz
    unit: ['reroll hits: if it is riled up']
pack:
  name: Bully Boyz
  points: 1
  enhancements:
    Tellyporta Boss: {points: 20, for: mega armour}
    Wimp-kickaz: {points: 15, for: nobz, upgrade: true, up_to: 3}
