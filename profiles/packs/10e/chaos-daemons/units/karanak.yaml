# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Karanak:
    faction: Chaos Daemons
    points: 75
    keywords: [beast, chaos, character, daemon, epic hero, karanak, khorne, legiones daemonica]
    toughness: 4
    wounds: 5
    leadership: 7+
    abilities: [invulnerable 4+]
    weapons: [Scalding roar, Soul-rending fangs]
    rules:
      Pack Leader:
        leading: [reroll charge]
      Prey of the Blood God:
        unit: ['reroll wounds: melee and if the target is the chosen foe']
      Brass Collar of Bloody Vengeance:
        source: wargear
        bearer: ['feel no pain 3+: psychic/mortal wounds']
    can_lead: [Flesh Hounds]
weapons:
  Scalding roar: {range: 12, A: D6+3, S: 5, AP: -1, D: 1, abilities: [ignores cover, torrent]}
  Soul-rending fangs: {range: melee, A: 6, WS: 2+, S: 6, AP: -2, D: 2, abilities: [anti-character 3+, precision]}
pack:
  faction_keywords: [Legiones Daemonica]
  wargear:
    Brass Collar of Bloody Vengeance: {rules: {Brass Collar of Bloody Vengeance: {bearer: ['feel no pain 3+: psychic/mortal wounds']}}}
  digests: {Pack Leader: '3459583181', Prey of the Blood God: 02811d6348, Brass Collar of Bloody Vengeance: 1f69d97c71, (models): 2856b83463, (options): 16f6018ed7, (attachments): 9d02f5ddfc}
