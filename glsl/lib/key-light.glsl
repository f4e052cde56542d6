// The softbox, for a user's file that reads uKeyDir, uKeyCol or uKey. src/scene/key-light-names.ts gives the names.
uniform vec3 drKeyDirection;
uniform vec3 drKeyColor;
uniform float drKeyStrength;
