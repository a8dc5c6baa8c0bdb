# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Nork Deddog:
    faction: Astra Militarum
    points: 60
    keywords: [astra militarum, character, epic hero, grenades, imperium, infantry, loyal protector, nork deddog, ogryn]
    toughness: 6
    save: 4+
    wounds: 6
    leadership: 7+
    weapons: [Ripper gun, Huge knife]
    rules:
      Feel No Pain 5+: [feel no pain 5+]
      Ogryn Bodyguard:
        unit: ['feel no pain 4+: own officer']
      Thunderous Head-butt:
        unit: ['D3 mortal wounds on 2-5 or D3+3 on 6 when fighting: melee']
    can_support:
    - {keywords: [command squad]}
weapons:
  Huge knife: {range: melee, A: 6, WS: 2+, S: 8, AP: -1, D: 2, abilities: [devastating wounds]}
  Ripper gun: {range: 18, A: 3, BS: 3+, S: 5, AP: -1, D: 2, abilities: [rapid fire 3]}
pack:
  faction_keywords: [Astra Militarum]
  without: [Voice of Command]
  digests: {Ogryn Bodyguard: db05caf1c7, Thunderous Head-butt: f539e67c82, Loyal Protector: fbbb210004, (models): 5affe50a65, (options): d6cd97ea18, (attachments): 8b40d80029}
