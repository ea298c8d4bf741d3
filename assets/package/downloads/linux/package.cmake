add_archive(TGZ snowstack)
