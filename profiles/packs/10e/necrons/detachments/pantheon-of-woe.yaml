# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Cosmic Distortion: ['+1 ap: own unit necrons and own unit monster and within 6', '+1 ap: own unit necrons and own unit monster and non-within 6 and if the target is unravelling', '+1 ap: non-own unit monster and if the target is unravelling']
  Entrophasic Aura Targeting:
    source: stratagem
    cp: 1
    for: necrons and non-monster
    unit: [reroll hits of 1]
  Entrophasic Aura Targeting (Target unravelling):
    source: stratagem
    cp: 1
    for: necrons and non-monster
    unit: ['reroll wounds of 1: if the target is unravelling']
  Chronodistortion:
    source: stratagem
    cp: 1
    for: necrons
    unit: [fight on death 4+]
  Chronodistortion (Attacker unravelling):
    source: stratagem
    cp: 1
    for: necrons
    unit: ['fight on death 3+: if the attacker is unravelling']
  Disharmonisation Cascade:
    source: stratagem
    cp: 1
    for: necrons and monster
    unit: [deadly demise on 3+]
  Molecular Erosion:
    source: stratagem
    cp: 1
    for: necrons and monster
    unit: ['D3+1 mortal wounds: if the enemy fails its test']
pack:
  name: Pantheon of Woe
  digests: {Cosmic Distortion: 3ba91a0b49, Entrophasic Aura Targeting: 3f84606cb6, Chronodistortion: 3550d1e851, Disharmonisation Cascade: b5ccd3fd81, Mass Transmogrification: cf802f5719, Molecular Erosion: a90548a783, Phase Melding: d62b0d9667}
