"""What is kept between clicks. Each query is a plain function for `Database.run`."""
