# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Krieg Heavy Weapons Squad:
    faction: Astra Militarum
    points: 70
    keywords: [astra militarum, grenades, imperium, infantry, krieg heavy weapons squad, regiment]
    toughness: 3
    leadership: 7+
    models:
    - name: Heavy Weapons Gunner
      count: 3
      save: 4+
      wounds: 2
      weapons: [Close combat weapon, Lascannon, Laspistol]
      rules:
        Final Duty: ['shoot on death 3+: unit includes fire coordinator']
    - name: Fire Coordinator
      save: 5+
      wounds: 1
      weapons: [Laspistol, Close combat weapon]
    options:
    - model: [Heavy Weapons Gunner]
      replace: [Lascannon]
      with:
      - [Twin Krieg heavy stubber]
      - {weapons: [Krieg heavy flamer], points: 5}
weapons:
  Close combat weapon: {range: melee, A: 1, WS: 4+, S: 3, AP: 0, D: 1}
  Krieg heavy flamer: {range: 18, A: D6, S: 5, AP: -1, D: 2, abilities: [ignores cover, torrent]}
  Lascannon: {range: 48, A: 1, BS: 5+, S: 12, AP: -3, D: D6+1, abilities: [heavy]}
  Laspistol: {range: 12, A: 1, BS: 4+, S: 3, AP: 0, D: 1, abilities: [pistol]}
  Twin Krieg heavy stubber: {range: 48, A: 3, BS: 5+, S: 6, AP: -1, D: 1, abilities: [heavy, rapid fire 3, twin-linked]}
pack:
  faction_keywords: [Astra Militarum]
  without: [Voice of Command]
  digests: {Final Duty: 0bc1c9e85a, Embarking: 3bb10b3806, (models): 1b431641b4, (options): d883bc91da}
