{! The fold and cut marks of an imposed sheet. !}
#marks("{{ imposed_as }}")
