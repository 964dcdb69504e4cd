class Patterns {
    void queries(Statement statement, String name, String table) throws Exception {
        String query = "SELECT id FROM users WHERE name = '" + name + "'";
        // ruleid: java-sql-built-statement
        statement.executeQuery(query);
        // ok: java-sql-built-statement
        jdbc.query("SELECT id FROM " + table + " WHERE name = ?", mapper, name);
    }

    void clients(boolean insecure) {
        // ruleid: java-tls-verification-off
        connection.setHostnameVerifier((host, session) -> true);
        // ok: java-tls-verification-off
        connection.setHostnameVerifier((host, session) -> host.equals(expected));
        if (insecure) {
            // ok: java-tls-verification-off
            builder.trustManager(InsecureTrustManagerFactory.INSTANCE);
        }
    }

    class Careless {
        // ruleid: java-trusts-any-certificate
        public void checkServerTrusted(X509Certificate[] chain, String type) {}
    }

    class Careful {
        // ok: java-trusts-any-certificate
        public void checkServerTrusted(X509Certificate[] chain, String type) {
            usual.checkServerTrusted(chain, type);
        }
    }

    void ciphers() throws Exception {
        // ruleid: java-broken-cipher
        Cipher.getInstance("DES/CBC/PKCS5Padding");
        // ruleid: java-ecb-mode
        Cipher.getInstance("AES");
        // ok: java-broken-cipher, java-ecb-mode
        Cipher.getInstance("AES/GCM/NoPadding");
        // ruleid: java-weak-hash
        MessageDigest.getInstance("MD5");
        // ok: java-weak-hash
        MessageDigest.getInstance("SHA-256");
    }

    void parsers() throws Exception {
        // ruleid: java-xml-external-entities
        factory.setFeature("http://xml.org/sax/features/external-general-entities", true);
        // ok: java-xml-external-entities
        factory.setFeature("http://xml.org/sax/features/external-general-entities", false);
        // ruleid: java-loads-any-type
        xstream.addPermission(AnyTypePermission.ANY);
        // ok: java-loads-any-type
        xstream.addPermission(NoTypePermission.NONE);
    }
}
