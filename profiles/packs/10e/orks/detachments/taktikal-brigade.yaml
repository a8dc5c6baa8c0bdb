# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Lissen ’Ere (Get Stuck In):
    friendly: ['reroll charge: own unit orks']
  Lissen ’Ere (Get On Wiv It):
    friendly: ['+1 strength: melee and own unit orks']
  Lissen ’Ere (Sneaky Stalkin'):
    friendly: ['stealth: own infantry/own mounted and non-own meganobz', 'in cover: ranged and own infantry/own mounted and non-own meganobz']
  Lissen ’Ere (Shoota Drills):
    friendly: ['+1 to hit: ranged and own infantry/own mounted']
  Fight Proppa (Sustained hits):
    source: stratagem
    cp: 1
    for: orks and infantry/mounted
    unit: ['sustained hits 1: melee']
  Fight Proppa (Lethal hits):
    source: stratagem
    cp: 1
    for: orks and infantry/mounted
    unit: ['lethal hits: melee']
  Krunchin’ Descent:
    source: stratagem
    cp: 1
    for: stormboyz
    unit: ['1 mortal wound on 4+ per model up to 6: melee and charged']
pack:
  name: Taktikal Brigade
  enhancements:
    Skwad Leader:
      points: 15
      for: warboss and infantry
      can_lead: [Kommandos]
      rules:
        Skwad Leader:
          bearer: ['stealth: led and own unit kommandos']
    Mek Kaptin:
      points: 45
      for: big mek/big mek in mega armour/big mek with shokk attack gun
      can_lead: [Flash Gitz]
      rules:
        Mek Kaptin: ['reroll hits: ranged']
    Mork’s Kunnin’: {points: 15, for: orks}
    Gob Boomer: {points: 10, for: warboss/mek}
  digests: {Lissen ’Ere: 31496ed0f5, Fight Proppa: 6dd62e4c35, Krunchin’ Descent: '1487422469', Dat’s Ours: d9dcdadb40, Taktikal Retreat: 5f54e16f02, On To Da Next: 3a3abbb5aa, Ded Sneaky: 1d638893aa, Skwad Leader: 143276f277, Mek Kaptin: 80f9642d7c, Mork’s Kunnin’: 53d879a1f5, Gob Boomer: fbf8c232cd}
